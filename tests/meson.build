cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  subdir_done()
endif

support = static_library('support', 'support/main.c', 'support/player.c', 'support/samples.c', 'support/stage.c', 'support/trial.c', dependencies: [app, cmocka])

foreach name : [
  'actions',
  'arena',
  'battles',
  'blows',
  'bodies',
  'clocks',
  'data',
  'doors',
  'duel',
  'flight',
  'game',
  'hate',
  'interface',
  'lessons',
  'paths',
  'reload',
  'scenery',
  'settings',
  'sheets',
  'skills',
  'sound',
  'tactics',
  'tiers',
  'tiled',
]
  program = executable(
    'test_' + name,
    'test_@0@.c'.format(name),
    link_whole: support,
    dependencies: [app, cmocka, sdl],
    build_by_default: false,
  )
  test(name, program, timeout: 600)
endforeach

home = {'WULIN_HOME': meson.current_build_dir() / 'home', 'SDL_AUDIODRIVER': 'dummy'}
foreach name : ['commands', 'mods', 'window']
  test(name, find_program(name + '.sh'), args: wulin.full_path(), depends: wulin, env: home, timeout: 600)
endforeach
