# Chapter names. English titles and hints are in the level files.

chapter-1-crypt = The Crypt
chapter-2-moss = The Moss Caves
chapter-3-forge = The Forge
chapter-4-frost = The Frozen Halls
chapter-5-abyss = The Abyss
chapter-6-warehouse = The Warehouse
chapter-7-contest = Contest Inputs
