freebody_layer(weather USES scene)
