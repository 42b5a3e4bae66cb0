/** The file that `sanaga seed --load` writes and the k6 scripts read. Accounts are emails. */
export interface LoadAccounts {
  /** Of every account in the file. */
  password: string;
  admin: string;
  agents: string[];
  customers: string[];
  /** Those that the agents cover. */
  towns: string[];
}
