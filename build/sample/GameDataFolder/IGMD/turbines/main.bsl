func void checkpoint(void)
{
	sound_dialog_play c03_01_01sentry
	sound_dialog_play_block pause
	sound_dialog_play c03_01_02wren
	sound_dialog_play_block pause
}
