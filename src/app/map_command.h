// `wulin map`: a Tiled map's visible tile and image layers as one picture, framed as Tiled does.
#pragma once

#include "base/faults.h"

void map_command_run(const char *map_path, const char *picture_path, Faults *faults);
