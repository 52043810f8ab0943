export_deps = [analysis_dep, render_dep, dependency('cairo-svg', include_type: 'system')]
export_lib = static_library(
  'export',
  'encode.c',
  'export.c',
  'tiled.c',
  dependencies: export_deps,
)
export_dep = declare_dependency(link_with: export_lib, dependencies: export_deps)
