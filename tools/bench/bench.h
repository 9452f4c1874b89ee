// Benchmarks, through the game's own code. Each prints JSON and returns an exit status.
#pragma once

int bench_melee(int count, char **words);
int bench_frames(int count, char **words);
