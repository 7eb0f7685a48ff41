"""Making the bridge models: the inventory, word tables, distillation, and each encoder's fit."""
