freebody_layer(forms USES workspace)
