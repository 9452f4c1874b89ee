"""What the bamboo forest, the fort and the cave share: rock, timber, water and a way to plan."""
