"""Turns a layout file and the values of one card into a face: files, reader, nodes, flow, drawing."""
