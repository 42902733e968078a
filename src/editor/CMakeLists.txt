freebody_layer(editor USES instruments puzzle)
