# test_stored.py checks the samples, since it knows which built-in models have moved.
collect_ignore_glob = ["[0-9]*"]
