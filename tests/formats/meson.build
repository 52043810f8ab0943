unit_tests += {
  'formats/test-layout.c': [edit_dep],
  'formats/test-level-file.c': [],
  'formats/test-level-json.c': [],
  'formats/test-resaved.c': [],
  'formats/test-share-link.c': [],
  'formats/test-text.c': [],
}
