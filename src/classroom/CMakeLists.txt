freebody_layer(classroom USES instruments quiz)
