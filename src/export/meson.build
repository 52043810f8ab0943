export_deps = [diff_dep, render_dep, dependency('cairo-svg', include_type: 'system')]
export_lib = static_library(
  'export',
  'encode.c',
  'export.c',
  'html-picture.c',
  'html-program.c',
  'html.c',
  'mosaic.c',
  'new-findings.c',
  'report-entry.c',
  'report-level.c',
  'report-progression.c',
  'report-summary.c',
  'report.c',
  'tiled.c',
  gnome.compile_resources('report-resources', 'report.gresource.xml', c_name: 'alg_report'),
  dependencies: export_deps,
)
export_dep = declare_dependency(link_with: export_lib, dependencies: export_deps)
