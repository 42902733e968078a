freebody_layer(game USES instruments puzzle)
