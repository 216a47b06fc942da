// Outlines on a 24 by 24 grid, for our pages and the floating toolbar.
export const PATHS = {
  next: "M5 12h14M13 6l6 6-6 6",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  grip: "M9 6h.1M15 6h.1M9 12h.1M15 12h.1M9 18h.1M15 18h.1",
  previous: "M19 12H5M11 6l-6 6 6 6",
  heart:
    "M12 20c-5-3.4-8.5-6.7-8.5-10.6A4.5 4.5 0 0 1 12 7.3a4.5 4.5 0 0 1 8.5 2.1C20.5 13.3 17 16.6 12 20z",
  less: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM8 12h8",
  block: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM5.7 5.7l12.6 12.6",
  overview: "M4 4v16h16M8 8l4 5 3-2 5 4",
  history: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM12 7v5l3.5 2",
  trust: "M12 3.5l2.6 5.4 5.9.8-4.3 4.1 1.1 5.9-5.3-2.9-5.3 2.9 1.1-5.9-4.3-4.1 5.9-.8z",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5l5 5",
  catalog: "M3 6.5L9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20",
  circle:
    "M12.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0zM2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 15a6 6 0 0 1 3 5",
  computer: "M5 5h14v11H5zM2 19.5h20",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M19 7a3 3 0 1 1-6 0 3 3 0 0 1 6 0zM11 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  add: "M12 5v14M5 12h14",
  up: "M7 14l5-5 5 5",
  down: "M7 10l5 5 5-5",
  pause: "M9 5v14M15 5v14",
  hidden: "M3 12s3.5-6.5 9-6.5 9 6.5 9 6.5-3.5 6.5-9 6.5S3 12 3 12zM4 4l16 16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  folder: "M3 6h6l2 2.5h10V19H3z",
  bookmark: "M6 4h12v16.5L12 16l-6 4.5z",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 17v3h16v-3",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 17v3h16v-3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  sync: "M20 11a8 8 0 0 0-14.5-3.7M4 13a8 8 0 0 0 14.5 3.7M5 3.5v4h4M19 20.5v-4h-4",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
};

export type IconName = keyof typeof PATHS;
