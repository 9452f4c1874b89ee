# Each folder is one library. docs/architecture.md gives the layers, and tools/check_layers.py
# holds them to it.
configure_file(
  output: 'config.h',
  configuration: {
    'WULIN_VERSION': '"@0@"'.format(meson.project_version()),
    'WULIN_ROOT': '"@0@"'.format(meson.project_source_root().replace('\\', '/')),
    'WULIN_FONT': '"@0@"'.format(font.replace('\\', '/')),
  },
)
headers = include_directories('.')

uses = [maths, xxhash]
base = declare_dependency(
  include_directories: headers,
  dependencies: uses,
  link_with: static_library(
    'base',
    'base/faults.c',
    'base/files.c',
    'base/memory.c',
    'base/names.c',
    dependencies: uses,
  ),
)

uses = [base]
sim = declare_dependency(
  include_directories: headers,
  dependencies: uses,
  link_with: static_library(
    'sim',
    'sim/ai/actions.c',
    'sim/ai/approach.c',
    'sim/ai/deeds.c',
    'sim/ai/errands.c',
    'sim/ai/hate.c',
    'sim/ai/mind.c',
    'sim/ai/movements.c',
    'sim/ai/orders.c',
    'sim/ai/reactions.c',
    'sim/ai/refuge.c',
    'sim/ai/rules.c',
    'sim/ai/senses.c',
    'sim/ai/tactics.c',
    'sim/ai/tiers.c',
    'sim/combat/blows.c',
    'sim/combat/danger.c',
    'sim/combat/missiles.c',
    'sim/combat/skill_effects.c',
    'sim/combat/skills.c',
    'sim/combat/statuses.c',
    'sim/edits.c',
    'sim/events.c',
    'sim/modes/duel.c',
    'sim/modes/flight.c',
    'sim/nav/bit_grid.c',
    'sim/nav/crowd.c',
    'sim/nav/flow.c',
    'sim/nav/give_way.c',
    'sim/nav/move.c',
    'sim/nav/nav_grid.c',
    'sim/nav/path.c',
    'sim/nav/routes.c',
    'sim/nav/steer.c',
    'sim/nav/walk.c',
    'sim/spawn.c',
    'sim/step.c',
    'sim/story/goals.c',
    'sim/world.c',
    dependencies: uses,
  ),
)

uses = [sim, cjson]
content = declare_dependency(
  include_directories: headers,
  dependencies: uses,
  link_with: static_library(
    'content',
    'content/checks.c',
    'content/colors.c',
    'content/content.c',
    'content/definitions.c',
    'content/fields.c',
    'content/json.c',
    'content/json_scan.c',
    'content/open_field.c',
    'content/scenario.c',
    'content/schema.c',
    'content/sheet.c',
    'content/tile_map.c',
    'content/tiled.c',
    'content/tiled_reader.c',
    'content/tileset.c',
    dependencies: uses,
  ),
)

uses = [base]
platform = declare_dependency(
  include_directories: headers,
  dependencies: uses,
  link_with: static_library(
    'platform',
    'platform/artwork.c',
    'platform/display.c',
    'platform/draw.c',
    'platform/font.c',
    'platform/home.c',
    'platform/image.c',
    'platform/input.c',
    'platform/stamps.c',
    dependencies: uses + sdl + png,
  ),
)

uses = [platform, unibreak]
ui = declare_dependency(
  include_directories: headers,
  dependencies: uses,
  link_with: static_library(
    'ui',
    'ui/plates.c',
    'ui/scroll.c',
    'ui/shading.c',
    'ui/text.c',
    'ui/ui.c',
    'ui/widgets.c',
    dependencies: uses,
  ),
)

uses = [ui, content]
view = declare_dependency(
  include_directories: headers,
  dependencies: uses,
  link_with: static_library(
    'view',
    'view/actors.c',
    'view/backdrop.c',
    'view/camera.c',
    'view/depth_list.c',
    'view/effects.c',
    'view/ground.c',
    'view/hall.c',
    'view/hud.c',
    'view/insight.c',
    'view/journey.c',
    'view/lighting.c',
    'view/map_art.c',
    'view/menus.c',
    'view/mind_card.c',
    'view/minimap.c',
    'view/modes/duel_hud.c',
    'view/modes/duel_stage.c',
    'view/modes/duel_words.c',
    'view/modes/enlarge.c',
    'view/modes/fitted.c',
    'view/modes/flight_hud.c',
    'view/modes/flight_view.c',
    'view/modes/result.c',
    'view/modes/vista.c',
    'view/numbers.c',
    'view/portraits.c',
    'view/sandbox_panel.c',
    'view/scene.c',
    'view/scenery.c',
    'view/signs.c',
    'view/skill_bar.c',
    'view/skill_icons.c',
    'view/status_plates.c',
    'view/story_slips.c',
    'view/telegraphs.c',
    'view/terrain_paint.c',
    'view/underfoot.c',
    'view/wardrobe.c',
    'view/water.c',
    'view/weather.c',
    dependencies: uses,
  ),
)

uses = [view]
app = declare_dependency(
  include_directories: headers,
  dependencies: uses,
  link_with: static_library(
    'app',
    'app/commands.c',
    'app/controls.c',
    'app/duel_screen.c',
    'app/flight_screen.c',
    'app/game.c',
    'app/match.c',
    'app/options.c',
    'app/play.c',
    'app/report.c',
    'app/settings.c',
    'app/settings_screen.c',
    dependencies: uses,
  ),
)
