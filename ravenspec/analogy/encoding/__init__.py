"""From pictures to facts, in the manner of CogSketch."""
