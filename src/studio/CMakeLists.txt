freebody_layer(studio USES puzzle render)
