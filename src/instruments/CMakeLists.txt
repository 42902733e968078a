freebody_layer(instruments USES viewport forms)
