session_deps = [diff_dep, edit_dep, render_dep]
session_lib = static_library(
  'session',
  'document.c',
  'drafts.c',
  'editor.c',
  'live-analysis.c',
  'live-pack.c',
  'live-run.c',
  'live-search.c',
  'map-editor.c',
  'pack-level.c',
  'playback.c',
  dependencies: session_deps,
)
session_dep = declare_dependency(link_with: session_lib, dependencies: session_deps)
