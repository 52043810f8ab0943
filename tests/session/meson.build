waiting_dep = declare_dependency(sources: files('waiting.c'), dependencies: session_dep)

foreach name : ['arranging', 'document', 'editor', 'random-editing', 'same-findings', 'scheduler', 'workspace']
  unit_tests += {f'session/test-@name@.c': [waiting_dep]}
endforeach
