"""Layout files and cards become pieces and pages."""
