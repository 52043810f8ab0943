formats_deps = [core_dep, json_dep]
formats_lib = static_library(
  'formats',
  'folder.c',
  'format-error.c',
  'game-index-writer.c',
  'game-index.c',
  'json-document.c',
  'json-writer.c',
  'level-file.c',
  'level-reader.c',
  'level-signs.c',
  'level-writer.c',
  'map-text.c',
  'program-reader.c',
  'program-text.c',
  'reader.c',
  'share-link-reader.c',
  'share-link-writer.c',
  dependencies: formats_deps,
)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
