"""What the village, the river and the battlefield share: land that runs on past the screen."""
