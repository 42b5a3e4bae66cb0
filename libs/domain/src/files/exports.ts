/** A CSV export stops here, and its last line then says so. */
export const MAX_EXPORT_ROWS = 50_000;
