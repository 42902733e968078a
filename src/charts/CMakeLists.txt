freebody_layer(charts USES workspace)
