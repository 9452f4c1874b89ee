"""Fighting styles: a stance, ways to carry the weapon, and the key poses of two attacks."""
