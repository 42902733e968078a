freebody_tests(weather USES lab)
