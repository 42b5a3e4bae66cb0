import { afterAll } from '@jest/globals';
import { muteAdmins } from '@sanaga/testing';

afterAll(muteAdmins);
