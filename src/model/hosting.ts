/** What whoever hosts this copy of Curio has told its users. */
export interface Hosting {
  contact?: string;
  privacyUrl?: string;
}
