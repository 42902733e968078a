freebody_layer(workspace USES lab render)
