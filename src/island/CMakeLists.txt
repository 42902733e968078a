freebody_layer(island USES instruments)
