freebody_layer(quiz USES lab)
