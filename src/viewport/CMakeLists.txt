freebody_layer(viewport USES charts)
