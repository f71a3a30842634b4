func void wade_in(void)
{
	sound_ambient_start atm_cave 1.0
	sound_dialog_play c02_01_01alpha
	sound_dialog_play_block pause
	sound_ambient_start flood_warning 0.6
}
