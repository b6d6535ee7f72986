"""The default model: an encoder, networks, trees and their blend."""
