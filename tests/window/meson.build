# Each file gets a display of its own. They run one at a time, since real input needs a quick answer.
foreach name : ['accessibility', 'editing', 'files', 'pack', 'review', 'session', 'storm']
  test(
    f'window-@name@',
    files('desktop'),
    args: [python.full_path(), files(f'test_@name@.py'), '--verbose'],
    depends: [studio, level_tool, schemas],
    env: {'ALG_STUDIO': studio.full_path(), 'ALG_LEVEL_TOOL': level_tool.full_path()},
    is_parallel: false,
    suite: 'window',
    timeout: 900,
  )
endforeach
