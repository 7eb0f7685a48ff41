from relsim_gui.app import main

raise SystemExit(main())
