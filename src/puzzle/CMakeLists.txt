freebody_layer(puzzle USES lab)
