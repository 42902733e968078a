freebody_layer(viewport USES workspace)
