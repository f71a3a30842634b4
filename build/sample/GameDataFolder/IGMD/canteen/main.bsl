func void showdown(void)
{
	sound_impulse_play dinner_bell
	sound_dialog_play c19_01_01fry
	sound_dialog_play_block pause
	sound_dialog_play c19_01_02wren
	sound_dialog_play_block pause
	sound_music_start mus_theme 1.0
	sound_dialog_play c19_01_03fry
	sound_dialog_play_block pause
	sound_dialog_play c19_01_04wren
	sound_dialog_play_block pause
	sound_ambient_start alarm_b 0.8
}

func void lights_on(void)
{
	sound_ambient_stop alarm_b
	sound_music_stop mus_theme
	sound_dialog_play c19_02_01fry
	sound_dialog_play_block pause
	sound_dialog_play c19_02_02wren
	sound_dialog_play_block pause
	sound_dialog_play c19_02_03alpha
	sound_dialog_play_block pause
}
