"""The parts that diagrams are made of. Lengths are in cells."""
