"""The register: who is who in a class, who may come in, and the teacher's corrections."""
