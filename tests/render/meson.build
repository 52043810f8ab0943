unit_tests += {
  'render/test-render.c': [render_dep],
}
