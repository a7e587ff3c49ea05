"""Magic Maze Kids. K numbers name the rules listed in docs/rules.md."""
