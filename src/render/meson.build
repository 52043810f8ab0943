render_deps = [core_dep, cairo_dep]
render_lib = static_library(
  'render',
  'colors.c',
  'crowd-art.c',
  'figures.c',
  'mark-art.c',
  'path-art.c',
  'pen.c',
  'picture.c',
  'symbols.c',
  'tile-art.c',
  'tile-cache.c',
  'tile.c',
  dependencies: render_deps,
)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
