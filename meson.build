project(
  'wulin',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=release'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  # Fused multiply-adds round differently, and would give each processor its own game.
  '-ffp-contract=off',
  '-fno-math-errno',
  '-D_POSIX_C_SOURCE=200809L',
  '-D_DEFAULT_SOURCE',
  '-D_DARWIN_C_SOURCE',
  cc.get_supported_arguments('-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wvla'),
  language: 'c',
)

maths = cc.find_library('m', required: false)
xxhash = dependency('libxxhash', include_type: 'system')
physfs = dependency('physfs', include_type: 'system')
cjson = dependency('libcjson', include_type: 'system')
expat = dependency('expat', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
vorbis = dependency('vorbisfile', include_type: 'system')
unibreak = dependency('libunibreak', include_type: 'system')
png = dependency('libpng', include_type: 'system')
sdl = [
  dependency('sdl2', version: '>= 2.0.18', include_type: 'system'),
  dependency('SDL2_image', include_type: 'system'),
  dependency('SDL2_mixer', version: '>= 2.0.2', include_type: 'system'),
  dependency('SDL2_ttf', version: '>= 2.0.18', include_type: 'system'),
]

font = get_option('font')
if font == ''
  found = run_command(find_program('tools/find-font'), check: false)
  font = found.stdout().strip()
  assert(font != '', 'Install the font LXGW WenKai, or name its file with -Dfont=PATH.')
endif

subdir('src')

wulin = executable('wulin', 'src/app/main.c', dependencies: app)
executable(
  'wulin-bench',
  'tools/bench/frames.c',
  'tools/bench/main.c',
  'tools/bench/melee.c',
  dependencies: app,
)

executable('wulin-reference', 'tools/reference.c', dependencies: content)

subdir('tests')
