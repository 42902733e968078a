freebody_layer(analysis USES instruments charts)
