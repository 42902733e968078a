freebody_layer(lab USES weather)
