name: Mount Cinder has been cold for three hundred years
