func void wake_up(void)
{
	sound_ambient_start atm_dock 1.0
	sound_dialog_play c01_01_01alpha
	sound_dialog_play_block pause
	sound_dialog_play c01_01_02wren
	sound_dialog_play_block pause
	sound_dialog_play c01_01_03alpha
	sound_dialog_play_block pause
	sound_dialog_play c01_01_04wren
	sound_dialog_play_block pause
	sound_music_start mus_theme 0.75
	sound_dialog_play c01_01_05alpha
	sound_dialog_play_block pause
	sound_dialog_play c01_01_06wren
	sound_dialog_play_block pause
}

func void break_in(void)
{
	sound_impulse_play door_locked
	sound_ambient_start alarm 1.0
	sound_dialog_play c01_02_01alpha
	sound_dialog_play_block pause
	sound_ambient_stop alarm
	sound_music_stop mus_theme
}
